#include "viewer/soft/Underwater.h"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace squall::viewer::soft {

namespace {

constexpr int waveAmplitude = 3;
constexpr double waveSpeed = 20;

void mapPlaces(std::vector<int>& places, int screenLength, int pictureLength, int step) {
    const int count = screenLength + 2 * waveAmplitude;
    places.resize(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        places[i] = i * pictureLength / count * step;
    }
}

} // namespace

void Underwater::begin(glm::ivec2 screenSize, double time) {
    // The small picture is at most the game's 320 by 240, but with square pixels.
    const glm::dvec2 screen(screenSize);
    const double scale = std::min({1.0, 320 / screen.x, 240 / screen.y});
    screenSize_ = screenSize;
    size_ = glm::max(glm::ivec2(glm::round(screen * scale)), 1);
    pixels_.resize(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y));
    mapPlaces(columns_, screenSize.x, size_.x, 1);
    mapPlaces(rowStarts_, screenSize.y, size_.y, size_.x);

    const double phase = std::fmod(std::floor(waveSpeed * time), cycle);
    for (int i = 0; i < cycle; ++i) {
        const double shift = waveAmplitude * (1 + std::sin(2 * std::numbers::pi * (i + phase) / cycle));
        wave_[i] = static_cast<int>(clamp(static_cast<float>(shift), 0, 2 * waveAmplitude));
    }
}

void Underwater::stretch(RowRange rows, Rows<Pixel> screen) const {
    const int width = screenSize_.x;
    for (int y = rows.top; y < rows.bottom; ++y) {
        const int* const columns = &columns_[wave_[y % cycle]];
        const int* const rowStarts = &rowStarts_[y];
        Pixel* const row = screen[y];
        for (int x = 0; x < width; ++x) {
            row[x] = pixels_[rowStarts[wave_[x & (cycle - 1)]] + columns[x]];
        }
    }
}

} // namespace squall::viewer::soft
