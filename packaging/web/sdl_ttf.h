// Is installed as SDL.h: as much of SDL as SDL2_ttf needs to draw text from a font in memory. The
// page has no other use for SDL, whose surfaces would bring all their blitters along.
#pragma once

#include <alloca.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef uint8_t Uint8;
typedef uint16_t Uint16;
typedef uint32_t Uint32;
typedef uint64_t Uint64;
typedef int32_t Sint32;
typedef int64_t Sint64;
typedef enum { SDL_FALSE, SDL_TRUE } SDL_bool;
typedef enum { SDL_PIXELFORMAT_INDEX8 = 1, SDL_PIXELFORMAT_ARGB8888 = 4 } SDL_PixelFormatEnum;
enum { SDL_PREALLOC, SDL_SIMD_ALIGNED, SDL_ALPHA_OPAQUE = 255, SDL_MAX_SINT32 = INT32_MAX };
enum { RW_SEEK_SET = SEEK_SET };
typedef struct { Uint8 major, minor, patch; } SDL_version;
typedef struct { Uint8 r, g, b, a; } SDL_Color;
typedef struct { SDL_Color colors[256]; } SDL_Palette;
typedef struct { Uint32 BytesPerPixel; SDL_Palette palette[1]; } SDL_PixelFormat;
typedef struct { Uint32 flags; int w, h, pitch; void* pixels; SDL_PixelFormat format[1]; } SDL_Surface;
typedef FILE SDL_RWops;

#define DECLSPEC
#define SDLCALL
#define SDL_DEPRECATED
#define SDL_INLINE inline
#define SDL_FORCE_INLINE static inline __attribute__((always_inline))
#define SDL_MAJOR_VERSION 2
#define SDL_VERSION_ATLEAST(major, minor, patch) 1
#define SDL_COMPILE_TIME_ASSERT(name, condition) _Static_assert(condition, #name)
#define SDL_BYTESPERPIXEL(format) (format)

#define SDL_malloc malloc
#define SDL_realloc realloc
#define SDL_free free
#define SDL_memcpy memcpy
#define SDL_memset memset
#define SDL_memset4(into, value, count) wmemset((wchar_t*)(into), value, count)
#define SDL_strlen strlen
#define SDL_Swap16 __builtin_bswap16
#define SDL_size_add_overflow __builtin_add_overflow
#define SDL_size_mul_overflow __builtin_mul_overflow
#define SDL_min(a, b) ((a) < (b) ? (a) : (b))
#define SDL_max(a, b) ((a) > (b) ? (a) : (b))
#define SDL_stack_alloc(type, count) (type*)alloca(sizeof(type) * (count))

#define SDL_stack_free(memory)
#define SDL_SetColorKey(...)
#define SDL_SetSurfaceBlendMode(...)
#define SDL_OutOfMemory()
#define SDL_GetError() "it failed"
static inline int SDL_SetError(const char* format, ...) { return -1; }

#define SDL_RWFromFile fopen
#define SDL_RWFromConstMem(bytes, size) fmemopen((void*)(bytes), size, "r")
#define SDL_RWread(file, into, size, count) fread(into, size, count, file)
#define SDL_RWseek fseek
#define SDL_RWtell ftell
#define SDL_RWclose fclose
#define SDL_RWsize(file) (fseek(file, 0, SEEK_END), ftell(file))

static inline SDL_Surface* SDL_CreateRGBSurfaceWithFormatFrom(void* pixels, int width, int height, int depth,
                                                              int pitch, Uint32 format) {
    SDL_Surface* const surface = (SDL_Surface*)malloc(sizeof(SDL_Surface));
    if (surface) *surface = (SDL_Surface){0, width, height, pitch, pixels, {{format}}};
    return surface;
}

// SDL2_ttf aligns the pixels, and keeps the address of their block before them.
static inline void SDL_FreeSurface(SDL_Surface* surface) {
    if (surface) free(((void**)surface->pixels)[-1]);
    free(surface);
}

// For calls that the page never makes.
#define SDL_utf8strlen strlen
static inline int SDL_PremultiplyAlpha(int width, ...) { return -1; }
