# Run as a script: writes OUTPUT, a C++ file that defines wrn::resources::NAME as the bytes of INPUT.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace wrn::resources {
static const unsigned char kBytes[] = {${bytes}};
extern const std::string_view ${NAME}(reinterpret_cast<const char*>(kBytes), sizeof kBytes);
}
")
