/* Prints the tiles of a recipe: example-c '{"preset": "caves"}' SEED */
#include <stdio.h>
#include <warren/warren.h>

int main(int argc, char** argv) {
    warren_error error = {0, "usage: example-c JSON SEED"};
    warren_recipe* recipe = argc == 3 ? warren_recipe_parse(argv[1], &error) : NULL;
    warren_map* map = NULL;
    if (recipe && warren_recipe_set(recipe, "seed", argv[2], &error)) map = warren_generate(recipe, &error);
    warren_recipe_free(recipe);
    if (!map) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    const uint8_t* tile = warren_map_tiles(map);
    for (int y = 0; y < warren_map_height(map); ++y) {
        for (int x = 0; x < warren_map_width(map); ++x) putchar("#.,+"[*tile++]);
        putchar('\n');
    }
    warren_map_free(map);
    return 0;
}
