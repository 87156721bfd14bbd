#include "tileset/tileset.hpp"
