// libFuzzer's way in, for scripts/fuzz. WARREN_FUZZ names the target.
#include <cstdint>
#include <cstdlib>

#include "core/text.hpp"
#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const char* name = std::getenv("WARREN_FUZZ");
    wrn::rowNamed(wrn::test::fuzzTargets(), "fuzz target", name == nullptr ? "" : name)
        .run({reinterpret_cast<const char*>(data), size});
    return 0;
}
