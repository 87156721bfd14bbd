#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace wrn {

class Workbench;

/// The changes that the panels have asked for in a frame. `Workbench::update` makes them before the next, so
/// nothing that a panel is reading can change under it.
class EditQueue {
public:
    using Action = std::function<void(Workbench&)>;

    /// The action outlives the frame, so it must capture by value.
    void post(Action action) { actions_.push_back(std::move(action)); }
    bool empty() const { return actions_.empty(); }
    std::vector<Action> take() { return std::exchange(actions_, {}); }

private:
    std::vector<Action> actions_;
};

}  // namespace wrn
