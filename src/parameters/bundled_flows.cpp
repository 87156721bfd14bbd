#include "parameters/bundled_flows.hpp"

#include "parameters/flow_builder.hpp"

namespace wrn {
namespace {

Flow twoWays() {
    return FlowBuilder()
        .way({"entrance", "fork", "arena", "landing", "stairs"})
        .way({"fork", "long way", "gallery", "landing"})
        .way({"gallery", "store"})
        .chain("long way", {2, 3})
        .size("arena", {10, 12}, {7, 8})
        .between("entrance", "stairs");
}

Flow keyOnLoop() {
    return FlowBuilder()
        .way({"entrance", "hall", "way out", "armoury", "way back", "hall"})
        .lock("hall", "throne", 'a')
        .way({"throne", "stairs"})
        .key("armoury", 'a')
        .chain("way out", {1, 2})
        .chain("way back", {1, 2})
        .size("hall", {9, 11}, {7, 8})
        .between("entrance", "stairs");
}

Flow hub() {
    return FlowBuilder()
        .way({"entrance", "hub", "barracks", "armoury"})
        .way({"hub", "library", "study"})
        .way({"hub", "kitchen", "cellar"})
        .way({"hub", "chapel"})
        .way({"hub", "throne", "stairs"})
        .size("hub", {11, 13}, {9, 11})
        .between("entrance", "stairs");
}

Flow shortCut() {
    return FlowBuilder()
        .way({"entrance", "hall", "descent", "lair", "vault"})
        .oneWay("vault", "hall")
        .lock("hall", "stairs", 'a')
        .key("vault", 'a')
        .chain("descent", {3, 4})
        .size("lair", {9, 11}, {7, 8})
        .between("entrance", "stairs");
}

Flow gauntlet() {
    return FlowBuilder()
        .way({"entrance", "gate", "gauntlet", "champion", "landing", "stairs"})
        .secret("gate", "crawlway")
        .way({"crawlway", "cache"})
        .oneWay("cache", "landing")
        .chain("gauntlet", {3, 4})
        .chain("crawlway", {1, 2})
        .size("crawlway", {3, 4}, {3, 3})
        .size("champion", {9, 11}, {7, 8})
        .bare({"crawlway"})
        .between("entrance", "stairs");
}

Flow threeKeys() {
    return FlowBuilder()
        .way({"entrance", "hall", "mine", "forge"})
        .way({"hall", "cloister", "shrine"})
        .way({"hall", "kennels", "lair"})
        .lock("hall", "outer gate", 'a')
        .lock("outer gate", "inner gate", 'b')
        .lock("inner gate", "stairs", 'c')
        .key("forge", 'a')
        .key("shrine", 'b')
        .key("lair", 'c')
        .chain("mine", {1, 2})
        .chain("cloister", {1, 2})
        .chain("kennels", {1, 2})
        .size("hall", {10, 12}, {8, 9})
        .size("outer gate", {3, 3}, {3, 3})
        .size("inner gate", {3, 3}, {3, 3})
        .between("entrance", "stairs");
}

}  // namespace

std::span<const BundledFlow> bundledFlows() {
    static const std::vector<BundledFlow> flows{
        {"two_ways", "Two ways to the goal", "A short way through an arena, and a long one past a store.",
         twoWays()},
        {"key_on_loop", "A lock with its key on a loop",
         "The player sees the lock first, and fetches its key without walking back.", keyOnLoop()},
        {"hub", "A hub", "Wings lead off one large room, and one of them holds the goal.", hub()},
        {"short_cut", "A short cut back",
         "After a long way to the key, a one-way door leads straight back to its lock.", shortCut()},
        {"gauntlet", "A gauntlet with a secret bypass",
         "A run of fights, which a player who finds the secret door can skip.", gauntlet()},
        {"three_keys", "Three keys", "Three wings, in any order, each hold a key to one of three gates.",
         threeKeys()},
    };
    return flows;
}

}  // namespace wrn
