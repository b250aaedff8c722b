#include "weather/systems/EffectClass.h"

#include "bsp/base/Strings.h"

#include <algorithm>

namespace squall::weather {

const FieldInfo* EffectClass::find(std::string_view name) const {
    const auto found = std::ranges::find_if(fields, [name](const FieldInfo& info) {
        return info.type != FieldType::Flag && equalsIgnoringCase(info.name(), name);
    });
    return found != fields.end() ? &*found : nullptr;
}

float EffectClass::number(const Effect& effect, std::string_view name) const {
    const FieldInfo* info = find(name);
    return info != nullptr ? static_cast<float>(valueOf(effect, *info)) : 0;
}

bool EffectClass::startsOn(const Effect& effect) const {
    const bool isFlagged = (effect.spawnflags & startFlag) != 0;
    return !isSwitched() || (switching == Switching::OnUnlessNamed ? isFlagged || effect.name.empty() : !isFlagged);
}

FieldInfo flagField(int flag, const Caption& caption, Text (*help)(), const Caption* group) {
    return {.entityKey = "spawnflags",
            .caption = caption,
            .help = help,
            .type = FieldType::Flag,
            .group = group,
            .flag = flag};
}

FieldInfo startsOnField() {
    return flagField(startFlag, {"Start on", "Включено сразу", [] { return Text::tr("Starts on"); }},
                     [] { return Text::tr("On from the start of the map. With no name it always is."); });
}

FieldInfo colourField(Text (*help)()) {
    return {.entityKey = "rendercolor",
            .limit = 255,
            .caption = {"Colour (R G B)", "Цвет (R G B)", [] { return Text::tr("Colour"); }},
            .help = help,
            .type = FieldType::Colour};
}

} // namespace squall::weather
