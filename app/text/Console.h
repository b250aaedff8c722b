#pragma once

#include "bsp/base/Text.h"

#include <span>
#include <string>
#include <string_view>

namespace squall::app {

/// Writes to standard output, byte for byte. Throws Error if that fails.
void print(std::string_view bytes);

/// The message as a line of a command's output.
inline std::string line(const Text& message) {
    return message.str() + "\n";
}

/// Writes each message as a line on standard error, with control codes replaced.
void warn(const Text& message);
void warn(std::span<const Text> messages);
/// Writes the message to standard error, and returns the exit status for a refusal.
int fail(const Text& message);

} // namespace squall::app
