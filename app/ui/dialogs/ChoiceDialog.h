#pragma once

#include <QString>

#include <cstddef>
#include <optional>
#include <vector>

class QWidget;

namespace squall::app {

struct Choice {
    QString text;
    QString detail;
};

/// Lets the user pick from a long list, with a filter. Returns the index, or nothing if the user cancels.
std::optional<std::size_t> askForChoice(QWidget* parent, const QString& title, const std::vector<Choice>& choices);

} // namespace squall::app
