// The least that plain SDL needs for what the kiosk does, at 1080p.
//
//     floor repaint FONT    Prints the median milliseconds to clear the window and blit 100 cached runs of text.
//     floor board FONT URL  Fetches the address with libcurl while the window opens, and then shows those runs.
//     floor touch FONT      Fills a button when a finger lands. When it lifts, clears the window and draws 50 of the
//                           runs, which is less text than a screen has, as cheaply as we know how. Nothing is laid out.
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>
#include <curl/curl.h>
#include <dlfcn.h>
#include <stdio.h>

enum { RUNS = 100, FRAMES = 41 };

static const SDL_Rect whole = {0, 0, 1920, 1080}, button = {600, 200, 200, 72};
static SDL_Window *window;
static SDL_Surface *screen, *runs[RUNS], *coverages[RUNS / 2];

static int ascending(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

static void paint_board(void) {
    SDL_FillRect(screen, NULL, 0x0a101c);
    for (int index = 0; index < RUNS; index++) {
        SDL_BlitSurface(runs[index], NULL, screen, &(SDL_Rect){.x = 20 + index % 5 * 380, .y = 10 + index / 5 * 53});
    }
}

static void time_repaints(void) {
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        // The kiosk too repaints after a sleep, with cold caches.
        SDL_Delay(30);
        Uint64 began = SDL_GetPerformanceCounter();
        paint_board();
        times[frame] = 1e3 * (SDL_GetPerformanceCounter() - began) / SDL_GetPerformanceFrequency();
        SDL_UpdateWindowSurface(window);
    }
    qsort(times, FRAMES, sizeof *times, ascending);
    printf("%f\n", times[FRAMES / 2]);
}

// SDL's blit is several times slower than mixing one colour in by a run's coverage.
static void paint_by_coverage(SDL_Surface *run, int left, int top) {
    for (int y = 0; y < run->h; y++) {
        const Uint8 *restrict coverage = (Uint8 *)run->pixels + y * run->pitch;
        Uint32 *restrict row = (Uint32 *)((Uint8 *)screen->pixels + (top + y) * screen->pitch) + left;
        for (int x = 0, width = run->w; x < width; x++) {
            Uint32 weight = coverage[x], back = row[x];
            Uint32 red_and_blue = 0xf400fb * weight + (back & 0xff00ff) * (256 - weight);
            Uint32 green = 0xf700 * weight + (back & 0xff00) * (256 - weight);
            row[x] = ((red_and_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
        }
    }
}

static void answer_touches(void) {
    SDL_UpdateWindowSurfaceRects(window, &whole, 1);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
        if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERUP) continue;
        const SDL_Rect *area = event.type == SDL_FINGERDOWN ? &button : &whole;
        SDL_FillRect(screen, area, event.common.timestamp);
        for (int index = 0; area == &whole && index < RUNS / 2; index++) {
            paint_by_coverage(coverages[index], 20 + index % 5 * 380, 10 + index / 5 * 106);
        }
        SDL_UpdateWindowSurfaceRects(window, area, 1);
    }
}

// libcurl is loaded here and not linked, so that its loading overlaps the window's opening, as in the kiosk.
static int fetch(void *url) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    if (!library) return CURLE_FAILED_INIT;
    CURL *(*make)(void) = dlsym(library, "curl_easy_init");
    CURLcode (*set)(CURL *, CURLoption, ...) = dlsym(library, "curl_easy_setopt");
    CURLcode (*perform)(CURL *) = dlsym(library, "curl_easy_perform");
    CURL *request = make();
    set(request, CURLOPT_URL, url);
    set(request, CURLOPT_ACCEPT_ENCODING, "");
    set(request, CURLOPT_WRITEDATA, fopen("/dev/null", "w"));
    return perform(request);
}

int main(int count, char **arguments) {
    SDL_Thread *fetcher = count == 4 ? SDL_CreateThread(fetch, "fetch", arguments[3]) : NULL;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (count < 3 || SDL_Init(SDL_INIT_VIDEO) || TTF_Init()) return 1;
    window = SDL_CreateWindow("floor", 0, 0, whole.w, whole.h, SDL_WINDOW_BORDERLESS);
    screen = SDL_GetWindowSurface(window);
    TTF_Font *font = TTF_OpenFont(arguments[2], 36);
    if (!screen || !font) return 1;
    for (int index = 0; index < RUNS; index++) {
        char words[40];
        snprintf(words, sizeof words, "Northgate Albion %d - %d", index / 10, index % 10);
        runs[index] = TTF_RenderUTF8_Blended(font, words, (SDL_Color){244, 247, 251, 255});
        if (index < RUNS / 2 && !strcmp(arguments[1], "touch")) {
            coverages[index] = TTF_RenderUTF8_Shaded(font, words, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0});
        }
    }

    if (!strcmp(arguments[1], "repaint")) {
        time_repaints();
    } else if (!strcmp(arguments[1], "touch")) {
        answer_touches();
    } else {
        int status = CURLE_FAILED_INIT;
        SDL_WaitThread(fetcher, &status);
        if (status != CURLE_OK) return 1;
        paint_board();
        answer_touches();
    }
}
