#pragma once

#include "bsp/base/Text.h"

#include <stdexcept>
#include <string_view>

namespace squall {

/// A refused input or a failed write. The message names the file and the cause, and is safe to show.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& message) : std::runtime_error(message.str()), message_(message) {}
    Error(std::string_view file, const Text& cause);

    /// Store this and not what(), which stays in the language of the moment when the error was made.
    const Text& message() const { return message_; }

private:
    Text message_;
};

} // namespace squall
