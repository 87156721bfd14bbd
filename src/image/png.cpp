#include "image/png.hpp"

#include <png.h>

#include <cstdlib>
#include <cstring>

#include "core/text.hpp"

namespace wrn {
namespace {

constexpr std::string_view kKeyword = "warren-recipe";

// libpng leaves an error by longjmp, so the functions that call setjmp own nothing with a destructor.
void onError(png_structp png, png_const_charp message) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = message;
    png_longjmp(png, 1);
}

void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

void writeBytes(png_structp png, png_bytep data, size_t size) {
    try {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
        return;
    } catch (const std::bad_alloc&) {
        static_cast<std::string*>(png_get_io_ptr(png))->clear();
    }
    png_error(png, "out of memory");
}

void readBytes(png_structp png, png_bytep data, size_t size) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (rest.size() < size) png_error(png, "the file is cut short");
    std::memcpy(data, rest.data(), size);
    rest.remove_prefix(size);
}

/// libpng asks for as much memory as a chunk claims to hold, before it finds that the file is shorter.
png_voidp allocateWithinLimit(png_structp /*png*/, png_alloc_size_t size) {
    constexpr size_t kMostBytes = 16 << 20;
    return size <= kMostBytes ? std::malloc(size) : nullptr;
}

bool writeImage(png_structp png, png_infop info, const Image& image, int colorType, const png_text& text,
                Cancel cancel) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    png_set_IHDR(png, info, image.width(), image.height(), 8, colorType, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_UP);
    if (*text.text != '\0') png_set_text(png, info, &text, 1);
    png_write_info(png, info);
    if (colorType == PNG_COLOR_TYPE_RGB) png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image.height(); ++y) {
        if (cancel.requested()) return false;
        png_write_row(png, &image[Point{0, y}].r);
    }
    png_write_end(png, nullptr);
    return true;
}

bool readHeader(png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    // libpng lets each chunk of text inflate to 8 MB, so a limit on their number bounds the memory.
    constexpr int kMostChunksKept = 32;
    png_set_chunk_cache_max(png, kMostChunksKept);
    png_read_info(png, info);
    return true;
}

/// The stored values are taken as they are, with no correction for gamma, which is how Tiled shows them.
bool readPixels(png_structp png, png_infop info, Image& image) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int row = 0; row < passes * image.height(); ++row)
        png_read_row(png, &image[Point{0, row % image.height()}].r, nullptr);
    return true;
}

/// What a PNG holds before its pixels.
struct Header {
    Point size;  ///< 0 x 0 if it cannot be read, and then `error` says why.
    std::string recipe;
    std::string error = "out of memory";
};

Header headerOf(std::string_view bytes) {
    Header header;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &header.error, onError, onWarning,
                                               nullptr, allocateWithinLimit, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, readBytes);
    if (info != nullptr && readHeader(png, info)) {
        header.size = {static_cast<int>(png_get_image_width(png, info)),
                       static_cast<int>(png_get_image_height(png, info))};
        png_textp texts = nullptr;
        const int count = png_get_text(png, info, &texts, nullptr);
        for (const png_text& text : std::span(texts, count)) {
            if (text.key == kKeyword) header.recipe = text.text;
        }
    }
    png_destroy_read_struct(&png, &info, nullptr);
    return header;
}

std::string pngOfType(const Image& image, int colorType, std::string recipe, Cancel cancel) {
    std::string error = "out of memory";
    std::string bytes;
    std::string keyword(kKeyword);
    png_text text{};
    text.compression = PNG_ITXT_COMPRESSION_NONE;
    text.key = keyword.data();
    text.text = recipe.data();

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &error, onError, onWarning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, writeBytes, [](png_structp) {});
    const bool written = info != nullptr && writeImage(png, info, image, colorType, text, cancel);
    png_destroy_write_struct(&png, &info);
    cancel.check();
    if (!written) throw BadInput(cat("cannot make the PNG: ", error));
    return bytes;
}

}  // namespace

std::optional<std::string> whyImageIsTooLarge(long long width, long long height, std::string_view setting) {
    if (width <= kMaxImageSide && height <= kMaxImageSide && width * height <= kMaxImagePixels)
        return std::nullopt;
    const std::string limit = std::max(width, height) > kMaxImageSide
                                  ? cat(kMaxImageSide, " pixels a side")
                                  : cat(kMaxImagePixels / 1'000'000, " million pixels");
    return cat("a picture of ", width, " x ", height, " is past the limit of ", limit, "; use a smaller ",
               setting);
}

void requireImageFits(long long width, long long height, std::string_view setting) {
    if (const auto reason = whyImageIsTooLarge(width, height, setting)) throw BadInput(*reason);
}

std::string encodePng(const Image& image, std::string recipe, Cancel cancel) {
    return pngOfType(image, PNG_COLOR_TYPE_RGB, std::move(recipe), cancel);
}

std::string encodePngWithAlpha(const Image& image, Cancel cancel) {
    return pngOfType(image, PNG_COLOR_TYPE_RGB_ALPHA, "", cancel);
}

Image decodePng(std::string_view bytes, long long mostPixels) {
    const Header header = headerOf(bytes);
    if (header.size == Point()) throw BadInput(cat("the PNG is damaged: ", header.error));
    if (1LL * header.size.x * header.size.y > mostPixels) {
        throw BadInput(cat("a picture of ", header.size.x, " x ", header.size.y, " is past the limit of ",
                           mostPixels / 1'000'000, " million pixels"));
    }
    Image image(header.size.x, header.size.y);
    std::string error = "out of memory";
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &error, onError, onWarning, nullptr,
                                               allocateWithinLimit, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &bytes, readBytes);
    const bool read = info != nullptr && readHeader(png, info) && readPixels(png, info, image);
    png_destroy_read_struct(&png, &info, nullptr);
    if (!read) throw BadInput(cat("the PNG is damaged: ", error));
    return image;
}

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Point pngSize(std::string_view bytes) {
    return headerOf(bytes).size;
}

bool hasRecipe(std::string_view bytes) {
    return !headerOf(bytes).recipe.empty();
}

std::string recipeInPng(std::string_view bytes) {
    const Header header = headerOf(bytes);
    if (header.size == Point()) throw BadInput(cat("the PNG is damaged: ", header.error));
    if (header.recipe.empty()) {
        throw BadInput(
            "this PNG holds no recipe; Warren did not write it, or an image editor has stripped it");
    }
    return header.recipe;
}

}  // namespace wrn
