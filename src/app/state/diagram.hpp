#pragma once

#include "app/state/diagram_layout.hpp"
#include "serial/document.hpp"

namespace wrn {

/// Something that keeps a flow from giving a map, as the diagram shows it.
struct FlowFault {
    std::string text;  ///< A whole sentence.
    std::vector<int> rooms;
    std::vector<int> links;
    int linkToRemove = -1;  ///< Among links that must cross, the one whose removal helps.
};

/// The flow of the floor on show as the editor draws it, kept up to date without repeating any work.
class Diagram {
public:
    void follow(const Document& document);

    const Flow& flow() const { return flow_; }
    /// One for each room.
    const std::vector<Point>& places() const { return places_; }
    /// One for each link.
    const std::vector<LinkCurve>& curves() const { return curves_; }
    /// The most basic first.
    const std::vector<FlowFault>& faults() const { return faults_; }
    /// What is said of a flow without faults. It names the keys that the goal does not need.
    const std::string& verdict() const { return verdict_; }

private:
    std::optional<Recipe> checked_;
    RoomPlaces saved_;
    Flow flow_;
    std::vector<Point> places_;
    std::vector<LinkCurve> curves_;
    std::vector<FlowFault> faults_;
    std::string verdict_;
};

/// The key in `View::diagrams` of the flow in force on the recipe's floor.
int diagramKeyOf(const Recipe& recipe);

}  // namespace wrn
