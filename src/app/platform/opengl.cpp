#include "app/platform/opengl.hpp"

#include <SDL.h>

#include <utility>

namespace wrn {
namespace {

template <class Function>
bool loadFunction(Function& function, const char* name) {
    function = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
    return function != nullptr;
}

}  // namespace

bool loadOpenGl() {
#define WARREN_LOAD_GL_POINTER(name) \
    if (!loadFunction(name, #name)) return false;
    WARREN_FOR_EACH_GL_FUNCTION(WARREN_LOAD_GL_POINTER)
#undef WARREN_LOAD_GL_POINTER
    std::pair<GLint, GLint> version;
    glGetIntegerv(GL_MAJOR_VERSION, &version.first);
    glGetIntegerv(GL_MINOR_VERSION, &version.second);
    return version >= std::pair<GLint, GLint>(3, 3);
}

}  // namespace wrn
