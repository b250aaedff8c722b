#include "tests/support/AddedEntities.h"

#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/load/LoadMap.h"

#include <string>

namespace squall::test {

std::shared_ptr<const bsp::Map> loadWithEntities(const std::filesystem::path& path, std::string_view added,
                                                 const std::filesystem::path& folder) {
    const std::string name = "maps/" + path.filename().string();
    const std::string bytes = readFile(path, limits::mapBytes);
    const std::string entities = std::string(bsp::readEntityLump(name, bytes)).append(added);
    return bsp::loadMapFromBytes(name, bsp::replaceEntityLump(name, bytes, entities),
                                 bsp::GameFiles(path, {&folder, 1}))
        .map;
}

} // namespace squall::test
