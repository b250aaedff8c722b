#pragma once

#include "weather/fgd/Fgd.h"

#include <filesystem>
#include <optional>

class QWidget;

namespace squall::app {

class Document;

struct FgdChoice {
    weather::FgdOptions options;
    /// The file to merge into, if any.
    std::filesystem::path gameFgd;
};

std::optional<FgdChoice> askAboutFgd(QWidget* parent, const Document& document);

} // namespace squall::app
