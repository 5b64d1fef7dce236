// The least that a full repaint costs in plain SDL: clearing 1080p and blitting 100 cached runs of text.
// Prints the median in milliseconds. Usage: floor FONT
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>
#include <stdio.h>

enum { RUNS = 100, FRAMES = 41 };

static int ascending(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

int main(int count, char **arguments) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (count != 2 || SDL_Init(SDL_INIT_VIDEO) || TTF_Init()) return 1;
    SDL_Window *window = SDL_CreateWindow("floor", 0, 0, 1920, 1080, SDL_WINDOW_BORDERLESS);
    SDL_Surface *screen = SDL_GetWindowSurface(window), *runs[RUNS];
    TTF_Font *font = TTF_OpenFont(arguments[1], 36);
    if (!screen || !font) return 1;
    for (int index = 0; index < RUNS; index++) {
        char words[40];
        snprintf(words, sizeof words, "Northgate Albion %d - %d", index / 10, index % 10);
        runs[index] = TTF_RenderUTF8_Blended(font, words, (SDL_Color){244, 247, 251, 255});
    }

    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        // The kiosk too repaints after a sleep, with cold caches.
        SDL_Delay(30);
        Uint64 began = SDL_GetPerformanceCounter();
        SDL_FillRect(screen, NULL, 0x0a101c);
        for (int index = 0; index < RUNS; index++) {
            SDL_BlitSurface(runs[index], NULL, screen, &(SDL_Rect){.x = 20 + index % 5 * 380, .y = 10 + index / 5 * 53});
        }
        times[frame] = 1e3 * (SDL_GetPerformanceCounter() - began) / SDL_GetPerformanceFrequency();
        SDL_UpdateWindowSurface(window);
    }
    qsort(times, FRAMES, sizeof *times, ascending);
    printf("%f\n", times[FRAMES / 2]);
}
