#pragma once

#include <span>
#include <string_view>

#include "app/platform/opengl.hpp"
#include "image/palette.hpp"

/// OpenGL objects that free themselves. They need the window's context.
namespace wrn {

class Texture {
public:
    Texture() { glGenTextures(1, &id_); }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { glDeleteTextures(1, &id_); }

    GLuint id() const { return id_; }

    /// Both bind the texture, and throw BadInput if the size is past the driver's limit. `pixels` may be
    /// null.
    void setColors(int width, int height, const Color* pixels, bool mipmapped = false) const;
    /// The same for a picture whose pixels stay square when it is enlarged.
    void setPixels(const Image& picture) const;
    void setIntegers(const Grid<uint32_t>& values) const;

private:
    GLuint id_ = 0;
};

/// Sends drawing to a texture, for as long as it lives.
class RenderTarget {
public:
    RenderTarget(const Texture& texture, int width, int height);
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    ~RenderTarget();

private:
    GLuint id_ = 0;
    GLint previous_ = 0;
};

/// A fragment shader over shaders/quad.vert.
class QuadShader {
public:
    explicit QuadShader(std::string_view fragmentSource);
    QuadShader(const QuadShader&) = delete;
    QuadShader& operator=(const QuadShader&) = delete;
    ~QuadShader();

    /// Comes before `set` and `draw`.
    void use() const;
    void set(const char* name, int value) const { glUniform1i(uniform(name), value); }
    void set(const char* name, float value) const { glUniform1f(uniform(name), value); }
    void set(const char* name, std::span<const Color> colors) const;
    void draw(const std::array<float, 4>& clipCorners, const std::array<float, 4>& tileCorners) const;

private:
    GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_;
    GLuint vertices_ = 0;
};

}  // namespace wrn
