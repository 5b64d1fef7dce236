#include <SDL2/SDL.h>
#include <SDL2/SDL_image.h>
#include <SDL2/SDL_ttf.h>
#include <wchar.h>

#include "../SharedLibrary.h"

#define SDL_IMAGE_FUNCTIONS(F) F(IMG_Init) F(IMG_Load_RW) F(IMG_SaveJPG_RW) F(IMG_SavePNG) F(IMG_SavePNG_RW)
ISPORT_LIBRARY(LibSDLImage, "libSDL2_image-2.0.so.0", "pictures", SDL_IMAGE_FUNCTIONS)
