#pragma once

#include <filesystem>
#include <string>

#include "image/palette.hpp"

namespace wrn::test {

/// An empty folder that is removed afterwards, and in which commands can be run.
class Sandbox {
public:
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    std::filesystem::path operator/(const std::string& name) const { return root_ / name; }
    std::string read(const std::string& name) const;
    void write(const std::string& name, const std::string& bytes) const;
    /// The names in it, sorted and joined by spaces.
    std::string listing() const;

    /// Runs a shell command there, with the built programs on the PATH.
    Result run(const std::string& command) const;
    Result cli(const std::string& arguments) const { return run("warren-cli " + arguments); }

private:
    std::filesystem::path root_;
};

Image readPng(const std::filesystem::path& path);

}  // namespace wrn::test
