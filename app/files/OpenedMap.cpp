#include "app/files/OpenedMap.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/MapPaths.h"
#include "resources/Resources.h"

namespace squall::app {
namespace {

namespace fs = std::filesystem;

constexpr const char* demoName = "maps/demo.bsp";

std::optional<std::string> readDemoFile(const std::string& name) {
    return readResource("demo/" + name);
}

} // namespace

std::string OpenedMap::name() const {
    return toUtf8((isDemo() ? fs::path(demoName) : path).stem());
}

std::string OpenedMap::label() const {
    return isDemo() ? name() + ".bsp" : displayText(toUtf8(path));
}

std::vector<Text> OpenedMap::damage() const {
    if (!map->entityText.isCutShort) {
        return {};
    }
    return {Text::tr("The entity text of {} is cut short, so some entities may be missing.", label())};
}

std::vector<FileStamp> mapStamps(const fs::path& path) {
    if (path.empty()) {
        return {};
    }
    return {FileStamp::of(bsp::fileOnDisk(path)), FileStamp::of(bsp::companionPath(path, ".ent"))};
}

OpenedMap openMap(const fs::path& path, const OpenOptions& options, const bsp::Progress& progress) {
    if (path.empty()) {
        bsp::GameFiles files(options.extraFolders);
        files.addSource(std::string(builtInMount), readDemoFile);
        return {bsp::loadMapFromBytes(demoName, readDemoFile(demoName).value_or(""), std::move(files), progress,
                                      options.overrides)};
    }
    // The stamps are taken before the load, so that a file that changes during it is seen as changed.
    std::vector<FileStamp> stamps = mapStamps(path);
    return {bsp::loadMap(path, options.extraFolders, progress, options.overrides), path, std::move(stamps)};
}

Text refusalOf(const fs::path& path, const std::function<void()>& work) {
    try {
        work();
    } catch (const bsp::LoadCancelled&) {
        return {};
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Error(toUtf8(path), Text::tr("There is not enough memory.")).message();
    } catch (const std::exception& error) {
        return Error(toUtf8(path), Text::compose("{}", error.what())).message();
    }
    return {};
}

std::string readMapBytes(const OpenedMap& opened) {
    return opened.isDemo() ? readDemoFile(demoName).value_or("")
                           : bsp::openGameFile(opened.path).read(limits::mapBytes);
}

fs::path entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    for (const fs::path& entry : namesIn(folder, ignored)) {
        if (equalsIgnoringCase(toUtf8(entry), toUtf8(name))) {
            return folder / entry;
        }
    }
    return folder / name;
}

std::string fileNameOf(const fs::path& path) {
    return displayText(toUtf8(path.filename()));
}

std::string extensionOf(const fs::path& path) {
    return lowerCase(toUtf8(path.extension()));
}

} // namespace squall::app
