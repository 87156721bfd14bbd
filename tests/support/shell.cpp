#include "support/shell.hpp"

#include <png.h>
#include <sys/wait.h>

#include <set>

#include "core/text.hpp"
#include "system/files.hpp"

namespace wrn::test {

Sandbox::Sandbox() {
    std::string pattern = std::filesystem::temp_directory_path() / "warren-test-XXXXXX";
    root_ = std::filesystem::path(mkdtemp(pattern.data())) / "work";
    std::filesystem::create_directory(root_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_.parent_path(), ignored);
}

std::string Sandbox::read(const std::string& name) const {
    return readFile(root_ / name);
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
    writeFile(root_ / name, bytes);
}

std::string Sandbox::listing() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(root_))
        names.insert(entry.path().filename());
    return join(std::vector(names.begin(), names.end()), " ");
}

Sandbox::Result Sandbox::run(const std::string& command) const {
    const std::string line = cat("cd '", root_.string(), "' && PATH='" WARREN_BIN "':\"$PATH\" && (", command,
                                 ") >../out 2>../err </dev/null");
    // NOLINTNEXTLINE(bugprone-command-processor): the tests type commands as a user does.
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read("../out"), read("../err")};
}

Image readPng(const std::filesystem::path& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_file(&png, path.c_str()) == 0) throw std::runtime_error(png.message);
    png.format = PNG_FORMAT_RGBA;
    Image image(static_cast<int>(png.width), static_cast<int>(png.height));
    if (png_image_finish_read(&png, nullptr, &image[0], 0, nullptr) == 0)
        throw std::runtime_error(png.message);
    return image;
}

}  // namespace wrn::test
