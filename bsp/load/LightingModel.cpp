#include "bsp/assets/ImageFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/load/LoadContext.h"

namespace squall::bsp {
namespace {

constexpr std::size_t colormapLightBytes = std::size_t{64} * 256;

void loadQuakePalette(LoadContext& context, LightingModel& lightingModel) {
    constexpr std::string_view name = "gfx/palette.lmp";
    AssetLookup palette;
    const std::optional<File> file = context.files.find(name);
    const bool isFound = palette.read(file, [&](std::string_view bytes) {
        ByteReader colours(file->where(), bytes);
        lightingModel.palette = readColours(colours, 256);
    });
    palette.report(context, AssetKind::GamePalette, name);
    if (!isFound) {
        lightingModel.palette = placeholderQuakePalette();
        return;
    }
    // A missing colormap is not reported, since the software renderer can compute one.
    AssetLookup().read(context.files.find("gfx/colormap.lmp"), [&](std::string_view bytes) {
        if (bytes.size() >= colormapLightBytes) {
            lightingModel.colormap.assign(bytes.begin(), bytes.begin() + colormapLightBytes);
        }
    });
}

void loadQuake2Palette(LoadContext& context, LightingModel& lightingModel) {
    constexpr std::string_view name = "pics/colormap.pcx";
    constexpr std::size_t blendBytes = std::size_t{256} * 256;
    lightingModel.palette = placeholderQuake2Palette();
    AssetLookup palette;
    const std::optional<File> file = context.files.find(name);
    palette.read(file, [&](std::string_view bytes) {
        IndexedImage image = readPcx(file->where(), bytes);
        lightingModel.palette = image.palette;
        if (image.width == 256 && image.indices.size() >= colormapLightBytes) {
            const bool hasBlendRows = image.indices.size() >= colormapLightBytes + blendBytes;
            image.indices.resize(colormapLightBytes + (hasBlendRows ? blendBytes : 0));
            lightingModel.colormap = std::move(image.indices);
        }
    });
    palette.report(context, AssetKind::GamePalette, name);
}

} // namespace

void loadLightingModel(LoadContext& context) {
    LightingModel& lightingModel = context.map.lightingModel;
    switch (context.game()) {
    case Game::HalfLife:
        // These values match the game at its default gamma settings, with overbright.
        lightingModel = {.textureGamma = 0.8F, .lightScale = 255.0F / 186, .lightCap = 4.0F / 3};
        break;
    case Game::Quake:
        lightingModel = {.lightScale = 255.0F / 128, .lightCap = 255.0F / 128, .animationFramesPerSecond = 5};
        loadQuakePalette(context, lightingModel);
        break;
    case Game::Quake2:
        lightingModel = {.textureScale = 2, .keepsLightHue = true, .animationFramesPerSecond = 2};
        lightingModel.paletteLightWeight = 384;
        loadQuake2Palette(context, lightingModel);
        break;
    }
}

} // namespace squall::bsp
