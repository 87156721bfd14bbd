/* Reads a recipe from each line, and prints its map's JSON through the C interface. */
#include <stdio.h>
#include <warren/warren.h>

int main(void) {
    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        warren_recipe* recipe = warren_recipe_parse(line, NULL);
        warren_map* map = warren_generate_enforced(recipe, NULL);
        char* json = warren_map_json(map, NULL);
        puts(json ? json : "{}");
        warren_string_free(json);
        warren_map_free(map);
        warren_recipe_free(recipe);
    }
    return 0;
}
