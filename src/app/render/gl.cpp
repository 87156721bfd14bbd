#include "app/render/gl.hpp"

#include "app/platform/resources.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void bindFor(GLuint texture, int width, int height, GLint minFilter, GLint magFilter) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (std::max(width, height) > limit) {
        throw BadInput(cat("the graphics driver shows maps of up to ", limit,
                           " tiles a side; warren-cli has no such limit"));
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minFilter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magFilter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void attach(GLuint program, GLenum kind, std::string_view source) {
    const GLuint shader = glCreateShader(kind);
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0) throw BadInput(cat("the graphics driver refused a GLSL 3.30 shader: ", log.data()));
}

void linkShaders(GLuint program) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw BadInput(cat("the graphics driver could not link Warren's shaders: ", log.data()));
}

}  // namespace

void Texture::setColors(int width, int height, const Color* pixels, bool mipmapped) const {
    bindFor(id_, width, height, mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Texture::setPixels(const Image& picture) const {
    setColors(picture.width(), picture.height(), picture.cells().data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Texture::setIntegers(const Grid<uint32_t>& values) const {
    bindFor(id_, values.width(), values.height(), GL_NEAREST, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, values.width(), values.height(), 0, GL_RED_INTEGER,
                 GL_UNSIGNED_INT, values.cells().data());
}

RenderTarget::RenderTarget(const Texture& texture, int width, int height) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous_);
    glGenFramebuffers(1, &id_);
    glBindFramebuffer(GL_FRAMEBUFFER, id_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
    glViewport(0, 0, width, height);
}

RenderTarget::~RenderTarget() {
    glBindFramebuffer(GL_FRAMEBUFFER, previous_);
    glDeleteFramebuffers(1, &id_);
}

QuadShader::QuadShader(std::string_view fragmentSource) : program_(glCreateProgram()) {
    attach(program_, GL_VERTEX_SHADER, resources::kQuadVertex);
    attach(program_, GL_FRAGMENT_SHADER, fragmentSource);
    linkShaders(program_);
    glGenVertexArrays(1, &vertices_);
}

QuadShader::~QuadShader() {
    glDeleteVertexArrays(1, &vertices_);
    glDeleteProgram(program_);
}

void QuadShader::use() const {
    glUseProgram(program_);
    glBindVertexArray(vertices_);
    glDisable(GL_BLEND);
}

void QuadShader::set(const char* name, std::span<const Color> colors) const {
    std::vector<float> channels;
    for (const Color color : colors) {
        for (const uint8_t channel : {color.r, color.g, color.b})
            channels.push_back(static_cast<float>(channel) / 255);
    }
    glUniform3fv(uniform(name), static_cast<GLsizei>(colors.size()), channels.data());
}

void QuadShader::draw(const std::array<float, 4>& clipCorners,
                      const std::array<float, 4>& tileCorners) const {
    glUniform4fv(uniform("clipCorners"), 1, clipCorners.data());
    glUniform4fv(uniform("tileCorners"), 1, tileCorners.data());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace wrn
