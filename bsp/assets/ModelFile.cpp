#include "bsp/assets/ModelFile.h"

#include "bsp/assets/AliasFile.h"
#include "bsp/assets/StudioFile.h"
#include "bsp/base/ByteReader.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <array>

namespace squall::bsp {

MeshModel readModel(std::string_view where, std::string_view bytes, const ModelRequest& request) {
    struct Format {
        std::string_view magic;
        std::uint32_t version;
        MeshModel (*read)(const ByteReader& file, const ModelRequest& request);
    };
    static constexpr std::array<Format, 3> formats{
        {{"IDST", 10, readStudioModel}, {"IDPO", 6, readQuakeModel}, {"IDP2", 8, readQuake2Model}}};
    const ByteReader file(where, bytes);
    for (const Format& format : formats) {
        if (!bytes.starts_with(format.magic)) {
            continue;
        }
        if (const std::uint32_t version = file.at(4).u32(); version != format.version) {
            throw Error(where, Text::tr("This model is of version {}, and Squall reads version {} of its format.",
                                        version, format.version));
        }
        return format.read(file, request);
    }
    throw Error(where, Text::tr("This is not a model of Half-Life, Quake or Quake II."));
}

} // namespace squall::bsp
