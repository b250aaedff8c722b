#include "bsp/disk/MapSource.h"

#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace squall::bsp {
namespace {

/// Splits a source as the compilers do, which is not as the games split entity text: a brace counts only when it
/// stands alone, since "{fence" is a texture; `;` and `#` start comments too; and quotes have no escapes.
class Words {
public:
    explicit Words(std::string_view text) : text_(text) {}

    /// The span includes any quotes. It is empty at the end, and a quote that is not closed ends with its line.
    TextSpan next(bool takesComments = true) {
        skipSpace(takesComments);
        const std::size_t begin = at_;
        if (at_ < text_.size() && text_[at_] == '"') {
            at_ = std::min(text_.find_first_of("\"\r\n", at_ + 1), text_.size() - 1) + 1;
        } else {
            while (at_ < text_.size() && !isSpace(text_[at_]) && (at_ == begin || !endsWord(text_[begin]))) {
                ++at_;
            }
        }
        return {begin, at_};
    }

private:
    static bool isSpace(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

    bool endsWord(char first) const {
        return text_[at_] == ';' ||
               ((first == '{' || first == '}') && (text_[at_] == '"' || text_.substr(at_).starts_with("//")));
    }

    void skipSpace(bool takesComments) {
        while (at_ < text_.size()) {
            const char byte = text_[at_];
            if (isSpace(byte)) {
                ++at_;
            } else if (byte == ';' || (byte == '#' && takesComments) || text_.substr(at_).starts_with("//")) {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else {
                return;
            }
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

class SourceReader {
public:
    SourceReader(MapSource& source, std::string_view file)
        : source_(source), text_(source.text.text), file_(file), words_(text_) {}

    void read() {
        for (TextSpan word = words_.next(); word.begin < text_.size(); word = words_.next()) {
            if (word.of(text_) == "$include") {
                source_.hasIncludes = true;
                words_.next();
            } else if (word.of(text_) == "{") {
                readEntity(word.begin);
            } else {
                refuse(word.begin, Text::tr("this is not a map's source: “{}” stands where an entity should start",
                                            excerpt(word.of(text_))));
            }
        }
        if (source_.layout.empty() && !source_.hasIncludes) {
            refuse(0, Text::tr("this is not a map's source: it has no entities"));
        }
    }

private:
    [[noreturn]] void refuse(std::size_t at, const Text& cause) const {
        throw Error(file_, Text::tr("Line {}: {}", lineNumberAt(text_, at), cause));
    }

    TextSpan nextInside(std::size_t opening, bool takesComments = true) {
        const TextSpan word = words_.next(takesComments);
        if (word.begin == text_.size()) {
            refuse(opening, Text::tr("the file is cut short: what opens here is never closed"));
        }
        return word;
    }

    std::string unquoted(TextSpan span) const {
        const std::string_view word = span.of(text_);
        if (!word.starts_with('"')) {
            refuse(span.begin, Text::tr("“{}” stands where a key or a value in quotes should", excerpt(word)));
        }
        if (word.size() < 2 || !word.ends_with('"')) {
            refuse(span.begin, Text::tr("a quote is never closed"));
        }
        return std::string(word.substr(1, word.size() - 2));
    }

    void readEntity(std::size_t opening) {
        if (source_.layout.size() == limits::entities) {
            refuse(opening, Text::tr("the file has more than {} entities", limits::entities));
        }
        Entity entity{.textBegin = opening};
        SourceEntity layout;
        TextSpan word = nextInside(opening);
        for (; word.of(text_) != "}"; word = nextInside(opening)) {
            if (word.of(text_) == "{") {
                layout.brushes.push_back(readBrush(word));
                continue;
            }
            std::string key = unquoted(word);
            const TextSpan value = nextInside(opening);
            entity.pairs.push_back({std::move(key), unquoted(value)});
            layout.pairs.push_back({{word.begin, value.end}, value});
        }
        entity.textEnd = word.end;
        source_.text.entities.push_back(std::move(entity));
        source_.layout.push_back(std::move(layout));
    }

    TextSpan readBrush(TextSpan opening) {
        TextSpan word = nextInside(opening.begin);
        if (word.of(text_) != "}" && !word.of(text_).starts_with('(')) {
            refuse(word.begin, Text::tr("“{}” stands where a brush's face should; is a closing brace missing?",
                                        excerpt(word.of(text_))));
        }
        // What follows a face's points is its texture, whatever it looks like.
        for (bool isTexture = false; isTexture || word.of(text_) != "}"; word = nextInside(opening.begin, !isTexture)) {
            if (!isTexture && word.of(text_) == "{") {
                refuse(opening.begin, Text::tr("the brush that opens here is never closed"));
            }
            isTexture = word.of(text_).ends_with(')');
        }
        return {opening.end, word.begin};
    }

    MapSource& source_;
    std::string_view text_;
    std::string_view file_;
    Words words_;
};

struct Side {
    glm::dvec3 normal{0};
    double distance = 0;
};

struct Brush {
    std::vector<Side> sides;
    bool isOrigin = false;
};

Brush readSides(std::string_view text) {
    Brush brush;
    Words words(text);
    std::array<glm::dvec3, 3> points{};
    std::size_t count = 0;
    for (TextSpan word = words.next(); word.begin < text.size(); word = words.next(count < points.size())) {
        if (count == points.size()) {
            const glm::dvec3 normal = glm::normalize(glm::cross(points[0] - points[1], points[2] - points[1]));
            brush.sides.push_back({normal, glm::dot(normal, points[1])});
            brush.isOrigin = equalsIgnoringCase(withoutFolders(word.of(text)), "origin");
            count = 0;
        } else if (word.of(text) == "(") {
            for (int axis = 0; axis < 3; ++axis) {
                const std::string_view number = words.next().of(text);
                std::from_chars(number.data(), number.data() + number.size(), points[count][axis]);
            }
            words.next();
            ++count;
        }
    }
    return brush;
}

/// Adds the ends of the edge in which two sides meet, if the other sides leave any of it.
void addEdge(const Brush& brush, const Side& a, const Side& b, std::vector<glm::vec3>& corners) {
    constexpr double slack = 1e-4;
    const glm::dvec3 across = glm::cross(a.normal, b.normal);
    if (!(glm::length(across) > slack)) {
        return;
    }
    const glm::dvec3 way = glm::normalize(across);
    const glm::dvec3 start =
        glm::cross(a.distance * b.normal - b.distance * a.normal, across) / glm::dot(across, across);
    double from = -2.0 * limits::coordinate;
    double to = 2.0 * limits::coordinate;
    for (const Side& side : brush.sides) {
        const double slope = glm::dot(side.normal, way);
        const double room = side.distance - glm::dot(side.normal, start) + slack;
        if (slope > 1e-9) {
            to = std::min(to, room / slope);
        } else if (slope < -1e-9) {
            from = std::max(from, room / slope);
        } else if (room < 0) {
            return;
        }
    }
    if (from <= to) {
        for (const double along : {from, to}) {
            corners.emplace_back(glm::clamp(start + along * way, -2.0 * limits::coordinate, 2.0 * limits::coordinate));
        }
    }
}

} // namespace

MapSource parseMapSource(std::string text, std::string_view file) {
    MapSource source{{std::move(text)}};
    SourceReader(source, file).read();
    return source;
}

std::optional<Box> boxOfBrushes(std::string_view text, std::span<const TextSpan> brushes) {
    // The work grows with the cube of a brush's sides. The compilers take no more than this.
    constexpr std::size_t mostSides = 128;
    std::vector<glm::vec3> corners;
    for (const TextSpan span : brushes) {
        const Brush brush = readSides(span.of(text));
        if (brush.sides.size() > mostSides) {
            return std::nullopt;
        }
        for (std::size_t a = 0; a < brush.sides.size() && !brush.isOrigin; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                addEdge(brush, brush.sides[a], brush.sides[b], corners);
            }
        }
    }
    const Box world{glm::vec3(-limits::coordinate), glm::vec3(limits::coordinate)};
    const bool isClosed = std::ranges::all_of(corners, [&](glm::vec3 corner) { return world.contains(corner); });
    return isClosed && !corners.empty() ? std::optional(boundsOf(corners)) : std::nullopt;
}

} // namespace squall::bsp
