#include "bsp/load/LoadContext.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"

namespace squall::bsp {

const Entity& LoadContext::worldspawn() const {
    static const Entity none;
    return map.entities().empty() ? none : map.entities().front();
}

void LoadContext::advance(float done) const {
    if (progress && !progress(done)) {
        throw LoadCancelled();
    }
}

void LoadContext::refuse(const Text& cause) const {
    throw Error(file.name(), cause);
}

void LoadContext::warn(const Text& cause) {
    report.warnings.emplace_back(Error(file.name(), cause).message());
}

void LoadContext::spend(std::string_view name, std::size_t bytes) {
    if ((decodedBytes += bytes) > limits::decodedImageBytes) {
        throw Error(name, Text::tr("The map's pictures take more than the limit of {} MB.",
                                   limits::decodedImageBytes / limits::megabyte));
    }
}

bool AssetLookup::read(const std::optional<File>& file, const std::function<void(std::string_view)>& read,
                       std::size_t limit) {
    if (!file) {
        return false;
    }
    try {
        read(file->read(limit));
        foundAt = file->where();
        return true;
    } catch (const Error& error) {
        warning = error.message();
        return false;
    }
}

void AssetLookup::report(LoadContext& context, AssetKind kind, std::string_view name) const {
    report(context, kind, name, foundAt.empty() ? context.files.mountNames() : std::vector<std::string>());
}

void AssetLookup::report(LoadContext& context, AssetKind kind, std::string_view name,
                         const std::vector<std::string>& soughtIn) const {
    SoughtAsset& asset = context.report.assets.emplace_back(SoughtAsset{kind, displayText(name), displayText(foundAt)});
    if (asset.isMissing()) {
        asset.soughtIn = soughtIn;
    }
    if (!warning.empty()) {
        context.report.warnings.push_back(warning);
    }
}

} // namespace squall::bsp
