#pragma once

#include <algorithm>
#include <climits>
#include <functional>
#include <vector>

namespace wrn {

/// A priority queue for A* with small whole costs (Dial's algorithm). Items come out by their cost, and those
/// of one cost in their own order. Nothing may be pushed that costs less than the last item that was popped.
template <class Item>
class BucketQueue {
public:
    BucketQueue() : lastNode_(kUsualCosts, kNone) {
        nodes_.reserve(kUsualItems);
        open_.reserve(kUsualItems);
    }

    bool empty() const { return size_ == 0; }

    void clear() {
        std::fill_n(lastNode_.begin(), greatest_ + 1, kNone);
        nodes_.clear();
        open_.clear();
        size_ = greatest_ = 0;
        openCost_ = -1;
        least_ = INT_MAX;
    }

    void push(int cost, Item item) {
        ++size_;
        if (cost == openCost_) return insertOpen(item);
        if (cost >= std::ssize(lastNode_)) lastNode_.resize(2 * cost, kNone);
        nodes_.push_back({item, lastNode_[cost]});
        lastNode_[cost] = static_cast<int>(nodes_.size()) - 1;
        least_ = std::min(least_, cost);
        greatest_ = std::max(greatest_, cost);
    }

    /// The least cost and its first item.
    std::pair<int, Item> pop() {
        if (open_.empty()) openNextBucket();
        const Item item = open_.back();
        open_.pop_back();
        --size_;
        return {openCost_, item};
    }

private:
    static constexpr int kNone = -1;
    static constexpr size_t kUsualCosts = 512;
    static constexpr size_t kUsualItems = 256;

    struct Node {
        Item item;
        int before;  ///< The node that was pushed before it with the same cost.
    };

    /// An insertion sort from the back. In A* it hardly moves anything: an item of the open cost has come a
    /// step farther than the one just popped, and so comes out next.
    void insertOpen(Item item) {
        open_.push_back(item);
        for (size_t i = open_.size() - 1; i > 0 && open_[i - 1] < item; --i)
            std::swap(open_[i - 1], open_[i]);
    }

    void openNextBucket() {
        openCost_ = std::max(least_, openCost_ + 1);
        while (lastNode_[openCost_] == kNone) ++openCost_;
        for (int node = lastNode_[openCost_]; node != kNone; node = nodes_[node].before)
            open_.push_back(nodes_[node].item);
        if (open_.size() > 1) std::sort(open_.begin(), open_.end(), std::greater<>());
    }

    std::vector<int> lastNode_;  ///< By cost.
    std::vector<Node> nodes_;
    std::vector<Item> open_;  ///< The items of `openCost_`, with the first at the back.
    int openCost_ = -1;
    int least_ = INT_MAX;  ///< Of the costs in `lastNode_`.
    int greatest_ = 0;
    int size_ = 0;
};

}  // namespace wrn
