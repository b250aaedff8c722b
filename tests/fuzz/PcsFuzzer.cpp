// Fuzzes the .pcs reader and writer, the model of the game's parser, and numbers as people type them.

#include "tests/fuzz/Fuzzing.h"
#include "weather/pcs/Pcs.h"

#include <cmath>

using namespace squall::test;
using namespace squall::weather;

namespace {

void readNumbers(std::string_view text) {
    const NumberReading number = readNumber(text);
    require(number.value ? std::isfinite(*number.value) : !number.problem.empty());
    allowingRefusal([&] { readAssignment(text); });
    for (const Field field : {Field::Drips, Field::WindX}) {
        const double clamped =
            clampedValue(infoOf(field), readValue(infoOf(field), text).value.value_or(gameValue(infoOf(field), text)));
        require(readValue(infoOf(field), formatNumber(clamped)).value == clamped &&
                gameValue(infoOf(field), formatNumber(clamped)) == clamped);
    }
}

/// Whatever a file holds, saving over it must give one that Squall and the game read as shown.
void saveOver(std::string_view bytes) {
    Weather weather = defaultWeather();
    allowingRefusal([&] { weather = readPcs(bytes, "fuzz.pcs").weather; });
    const std::string saved = writePcs(weather, bytes);
    const PcsReading reading = readPcs(saved, "saved.pcs");
    require(reading.weather == weather && reading.misreadings.empty() && readPcsAsGame(saved) == weather);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    readNumbers(bytes);
    saveOver(bytes);
    return 0;
}
