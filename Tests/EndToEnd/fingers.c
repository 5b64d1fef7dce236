// Xvfb has no touch screen. Preloaded into the kiosk, this posts the finger events that a test writes to a pipe.
#include <SDL2/SDL.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>

// Each line is "down", "move" or "up", then x and y from 0 to 1.
static int relay(void *path) {
    FILE *pipe = fopen(path, "r+");
    // Waiting with the stream locked would stop the kiosk from flushing its own on the way out.
    if (pipe) __fsetlocking(pipe, FSETLOCKING_BYCALLER);
    char kind[8];
    float x, y;
    while (pipe && fscanf(pipe, "%7s %f %f", kind, &x, &y) == 3) {
        Uint32 type = kind[0] == 'd' ? SDL_FINGERDOWN : kind[0] == 'm' ? SDL_FINGERMOTION : SDL_FINGERUP;
        SDL_Event event = {.tfinger = {.type = type, .fingerId = 1, .x = x, .y = y}};
        SDL_PushEvent(&event);
    }
    return 0;
}

__attribute__((constructor)) static void start(void) {
    SDL_DetachThread(SDL_CreateThread(relay, "fingers", getenv("FINGER_PIPE")));
}
