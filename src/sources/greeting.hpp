#pragma once

#include "parameters/parameters.hpp"

namespace wrn {

inline constexpr int kProtocolVersion = 1;
inline constexpr size_t kMaxProgramParameters = 64;
inline constexpr size_t kMaxProgramChoices = 256;

/// What a program says of itself in its first line.
class Greeting {
public:
    Greeting() = default;
    /// Throws BadInput, with words that follow "but".
    explicit Greeting(std::string_view line);

    /// Empty if it gave none.
    const std::string& name() const { return name_; }
    /// They last as long as the process, and a parameter that is declared alike again is the same one. So
    /// what the user has chosen stays valid when a program is restarted.
    std::span<const Parameter* const> parameters() const { return parameters_; }

    /// The line that asks for a map, with its end. A parameter that `values` lacks is at its default.
    std::string request(uint32_t seed, const Overrides& values) const;

private:
    struct Row;
    static const Row& rowFor(const std::string& declaration);

    std::string name_;
    std::vector<const Row*> rows_;
    std::vector<const Parameter*> parameters_;
};

}  // namespace wrn
