#include "bsp/base/Limits.h"

// stb_image is compiled here, not linked, so that only the decoders that the games need are in the program.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
// A damaged picture can use tables and colours that it never gave, so memory starts out zeroed.
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_FREE free
// stb unpacks a PNG's data for as long as it goes on, whatever the picture's size, so the buffer's growth is capped.
#define STBI_REALLOC(memory, size) ((size) > squall::limits::decodedImageBytes ? nullptr : realloc(memory, size))
#include <stb_image.h>
