#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "system/platform.hpp"

/// Reading and saving. Every failure is a BadInput that names the file and the cause.
namespace wrn {

std::string readFile(const std::filesystem::path& path);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// New contents for a file, kept under a temporary name until `commit`, so that a failure or a kill leaves no
/// half-written file and harms no old one. A place that cannot be written is refused at construction.
class Replacement {
public:
    explicit Replacement(const std::filesystem::path& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    void append(std::string_view bytes);
    /// Gets the contents onto the disk.
    void close();
    void commit();

private:
    std::filesystem::path shown_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    File file_;
};

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Replaces none of the files until all are written.
void writeFiles(std::span<const OutputFile> files);
void writeFile(const std::filesystem::path& path, std::string bytes);

/// Writes to standard output.
void print(std::string_view text);

/// `stem-001.extension` in `folder`, or the first such name that is not taken.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension);

}  // namespace wrn
