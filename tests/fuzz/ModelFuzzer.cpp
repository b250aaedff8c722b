// Fuzzes the readers of studio and alias models. The input is tried as a model, and as one of a model's other files.

#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/ModelChecks.h"
#include "tests/support/TestPaths.h"

#include <map>
#include <string>

using namespace squall;
using namespace squall::test;

namespace {

/// The fixture that fits the end of a name.
const std::string& fixtureFor(const std::string& name) {
    static std::map<std::string, std::string> files;
    const std::string fixture = name.ends_with("T.mdl")                    ? "armT.mdl"
                                : name == "arm.mdl" || name == "crate.md2" ? name
                                : name.ends_with(".mdl")                   ? "arm01.mdl"
                                                                           : "crate.pcx";
    std::string& bytes = files[fixture];
    if (bytes.empty()) {
        bytes = readFile(fixturePath("models") / fixture, limits::megabyte);
    }
    return bytes;
}

void check(std::string_view name, std::string_view bytes,
           const std::function<std::string(const std::string&)>& companion) {
    // A budget far below a map's keeps each run short.
    std::size_t spent = 0;
    const auto spend = [&](std::size_t more) {
        if ((spent += more) > 4 * limits::megabyte) {
            throw Error(name, Text());
        }
    };
    allowingRefusal([&] { require(isSound(readWholeModel(name, bytes, companion, spend))); });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    check("model.mdl", bytes, fixtureFor);
    if (bytes.starts_with("IDS")) {
        const std::string replaced = bytes.starts_with("IDSQ") ? "arm01.mdl" : "armT.mdl";
        check("arm.mdl", fixtureFor("arm.mdl"),
              [&](const std::string& name) { return name == replaced ? bytes : fixtureFor(name); });
    } else {
        check("crate.md2", fixtureFor("crate.md2"), [&](const std::string&) { return std::string(bytes); });
    }
    return 0;
}
