// Prints one floor of a recipe: example-cpp RECIPE.json SEED FLOOR
#include <fstream>
#include <iostream>
#include <sstream>
#include <warren/warren.hpp>

int main(int argc, char** argv) {
    std::ostringstream text;
    if (argc != 4 || !(text << std::ifstream(argv[1]).rdbuf())) {
        std::cerr << "usage: example-cpp RECIPE.json SEED FLOOR, with a recipe that can be read\n";
        return 2;
    }
    try {
        warren::Recipe recipe = warren::Recipe::fromJson(text.str());
        const warren::Map map = recipe.set("seed", argv[2]).set("floor", argv[3]).generateEnforced();
        std::cout << map.text();
        for (std::size_t room = 0; room < map.rooms().size(); ++room) {
            if (!map.roomTag(room).empty())
                std::cerr << "room " << room << " is the " << map.roomTag(room) << '\n';
        }
        std::cerr << map.rooms().size() << " rooms, " << map.metric("solve_length").value_or(0) << " steps\n";
    } catch (const warren::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
