#pragma once

#include "support/recipes.hpp"

/// Graphs to lay out. Unless it is said otherwise, each is connected and planar, has no gates and no more
/// than eight links at a room, starts in its first room and has its goal in its last.
namespace wrn::test {

/// Rooms named `r0`, `r1` and so on, with these links.
Flow flowWith(int rooms, std::vector<FlowLink> links);

/// A random spanning tree of a random triangulation, and about this share of its other links. At 100 nearly
/// every face is a triangle, and the triangles nest, which leaves a layout little freedom.
Flow randomPlanarFlow(Random& random, int rooms, int loopPercent);
/// Like a level that someone has drawn: long branches, up to four links at a room, and a loop for about every
/// seven rooms.
Flow dungeonLikeFlow(Random& random, int rooms);
/// A hub with this many arms, each of `length` rooms.
Flow starFlow(int arms, int length);
/// A hub that is linked to each room of a ring.
Flow wheelFlow(int spokes);
/// Rings of `length` rooms, one inside the other. Each room is linked to its like in the next ring.
Flow nestedCyclesFlow(int rings, int length);

/// K5 and K3,3, which are not planar.
Flow completeFlowOfFive();
Flow utilitiesFlow();
/// Puts this many new rooms into random links.
void subdivide(Random& random, Flow& flow, int rooms);
/// Adds the rooms and links of `other`, and one link that joins the two.
void attach(Random& random, Flow& flow, const Flow& other);

int linksAt(const Flow& flow, int room);

/// Adds up to three keys, two secret doors, and some locks and one-way doors, with no regard to whether the
/// flow can be played.
void addRandomGates(Random& random, Flow& flow);
/// Whether every lock has a key, every room can be reached, and the goal can always be reached without
/// finding another secret door.
bool isPlayable(const Flow& flow);

/// The `flow` generator's recipe for it, with the defaults but for `settings`.
Recipe flowRecipe(const Flow& flow, std::string_view settings = "");
/// A playable flow of up to `mostRooms` with gates, chains, sizes and shapes, and with extra rooms, spawns,
/// bands and the parameters that apply to flows.
Recipe randomFlowDesign(Random& random, int mostRooms);

}  // namespace wrn::test
