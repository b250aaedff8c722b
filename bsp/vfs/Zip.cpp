#include "bsp/vfs/Zip.h"

#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"

#include <minizip/unzip.h>

#include <array>
#include <future>
#include <memory>

namespace squall::bsp {
namespace {

using Archive = std::unique_ptr<void, int (*)(unzFile)>;

Archive openArchive(const std::string& path) {
    Archive archive(unzOpen64(path.c_str()), unzClose);
    if (!archive) {
        throw Error(path, Text::tr("This is not a PK3 archive, or it is cut short."));
    }
    return archive;
}

/// Each read has a handle of its own, so that threads can unpack members at once.
std::string unpack(const std::string& archivePath, const std::string& where, const Zip::Member& member) {
    const Archive archive = openArchive(archivePath);
    const unz64_file_pos entry{member.entryOffset, member.entryNumber};
    std::string bytes;
    if (unzGoToFilePos64(archive.get(), &entry) == UNZ_OK && unzOpenCurrentFile(archive.get()) == UNZ_OK) {
        // Memory follows what really comes out, not the size that the directory claims.
        std::array<char, 1 << 16> chunk{};
        for (int count = 1; count > 0 && bytes.size() < member.size;) {
            count = unzReadCurrentFile(archive.get(), chunk.data(), chunk.size());
            bytes.append(chunk.data(), std::max(count, 0));
        }
        if (unzCloseCurrentFile(archive.get()) == UNZ_OK && bytes.size() == member.size) {
            return bytes;
        }
    }
    throw Error(where, Text::tr("The file cannot be unpacked: it is damaged, encrypted, or packed by another method "
                                "than Deflate."));
}

} // namespace

Zip::Zip(const File& file) : Mount(file.where()) {
    const Archive archive = openArchive(where());
    for (int status = unzGoToFirstFile(archive.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(archive.get())) {
        if (status != UNZ_OK) {
            throw Error(where(), Text::tr("The archive's list of files is damaged."));
        }
        std::array<char, 1024> name{};
        unz_file_info64 info{};
        unz64_file_pos entry{};
        if (unzGetCurrentFileInfo64(archive.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) ==
                UNZ_OK &&
            unzGetFilePos64(archive.get(), &entry) == UNZ_OK && !std::string_view(name.data()).ends_with('/')) {
            members_.try_emplace(searchKey(name.data()),
                                 Member{entry.pos_in_zip_directory, entry.num_of_file, info.uncompressed_size});
        }
    }
}

std::optional<File> Zip::find(const std::string& key) const {
    const auto found = members_.find(key);
    if (found == members_.end()) {
        return std::nullopt;
    }
    const std::string path = where() + '/' + key;
    const std::shared_future<std::string> bytes =
        std::async(std::launch::deferred, [archivePath = where(), path, member = found->second] {
            File(path, member.size, {}).requireAtMost(limits::zippedBytes);
            return unpack(archivePath, path, member);
        });
    return File(path, found->second.size, [bytes] { return std::string_view(bytes.get()); });
}

} // namespace squall::bsp
