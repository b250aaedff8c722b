#pragma once

#include "bsp/base/Encoding.h"

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <ios>
#include <string_view>

namespace squall::test {

/// A folder that is removed with the test.
class TempFolder {
public:
    std::filesystem::path path(std::string_view relative = {}) const {
        return (pathFromUtf8(folder_.path().toStdString()) / pathFromUtf8(relative)).make_preferred();
    }

    /// Writes a file and any missing folders above it. Returns the file's path.
    std::filesystem::path write(std::string_view relative, std::string_view bytes) const {
        std::filesystem::path file = path(relative);
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

private:
    QTemporaryDir folder_;
};

} // namespace squall::test
