#include "bsp/base/Error.h"
#include "tests/fuzz/Fuzzing.h"
#include "weather/fgd/Fgd.h"

using namespace squall::weather;
using namespace squall::test;

/// An FGD must either be refused, or merge so that a second merge changes nothing.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Profile& profile = *findProfile(size % 3 == 0 ? "xashxt" : "standard");
    const FgdOptions options{size % 2 == 0 ? FgdLanguage::English : FgdLanguage::Russian};
    std::string once;
    try {
        once = mergeFgd({reinterpret_cast<const char*>(data), size}, "fuzz.fgd", profile, options);
    } catch (const squall::Error&) {
        return 0;
    }
    require(mergeFgd(once, "merged.fgd", profile, options) == once);
    return 0;
}
