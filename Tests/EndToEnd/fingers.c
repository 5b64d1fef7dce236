// Preloaded into the kiosk. Xvfb has no touch screen, so this posts the finger events that a test writes to a pipe.
// With FRAME_LOG set, it also notes there each event that it posts and each frame that the kiosk presents.
// With TURN_LOG set, it notes there when the kiosk wakes and when it next waits for events.
#define _GNU_SOURCE
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <time.h>

static int frame_log = -1, turn_log = -1;

static double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static double now(void) { return seconds_on(CLOCK_MONOTONIC); }

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int count) {
    static int (*present)(SDL_Window *, const SDL_Rect *, int);
    if (!present) present = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects");
    double painted = now();
    int status = present(window, rects, count), pixels = 0;
    for (int index = 0; index < count; index++) pixels += rects[index].w * rects[index].h;
    if (frame_log >= 0) dprintf(frame_log, "frame %f %f %f %d\n", painted, now(), seconds_on(CLOCK_THREAD_CPUTIME_ID), pixels);
    return status;
}

int SDL_WaitEventTimeout(SDL_Event *event, int milliseconds) {
    static int (*wait)(SDL_Event *, int);
    static double woke;
    if (!wait) wait = dlsym(RTLD_NEXT, "SDL_WaitEventTimeout");
    if (turn_log >= 0 && woke) dprintf(turn_log, "%f %f\n", woke, now());
    int status = wait(event, milliseconds);
    woke = now();
    return status;
}

// Each line is "down", "move", "up" or "expose", then x and y from 0 to 1.
static int relay(void *path) {
    FILE *pipe = fopen(path, "r+");
    // Waiting with the stream locked would stop the kiosk from flushing its own on the way out.
    if (pipe) __fsetlocking(pipe, FSETLOCKING_BYCALLER);
    char kind[8];
    float x, y;
    while (pipe && fscanf(pipe, "%7s %f %f", kind, &x, &y) == 3) {
        Uint32 type = kind[0] == 'd' ? SDL_FINGERDOWN : kind[0] == 'm' ? SDL_FINGERMOTION : SDL_FINGERUP;
        SDL_Event finger = {.tfinger = {.type = type, .fingerId = 1, .x = x, .y = y}};
        SDL_Event exposure = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
        if (frame_log >= 0) dprintf(frame_log, "%s %f 0 0 0\n", kind, now());
        SDL_PushEvent(kind[0] == 'e' ? &exposure : &finger);
    }
    return 0;
}

__attribute__((constructor)) static void start(void) {
    if (getenv("FRAME_LOG")) frame_log = open(getenv("FRAME_LOG"), O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (getenv("TURN_LOG")) turn_log = open(getenv("TURN_LOG"), O_WRONLY | O_CREAT | O_APPEND, 0600);
    SDL_DetachThread(SDL_CreateThread(relay, "fingers", getenv("FINGER_PIPE")));
}
