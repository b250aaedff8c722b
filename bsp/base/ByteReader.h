#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace squall::bsp {

static_assert(std::endian::native == std::endian::little, "ByteReader::read must swap bytes on this processor");

/// Reads little-endian fields in order. Passing the end throws an Error that names the file.
class ByteReader {
public:
    ByteReader(std::string_view fileName, std::string_view bytes) : fileName_(fileName), bytes_(bytes) {}

    template <typename T>
    T read() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }
    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    std::int32_t i32() { return read<std::int32_t>(); }
    std::uint32_t u32() { return read<std::uint32_t>(); }

    std::string_view take(std::uint64_t size) {
        if (size > remaining()) {
            failCutShort();
        }
        const std::string_view taken(bytes_.data() + at_, size);
        at_ += size;
        return taken;
    }
    void skip(std::uint64_t size) { take(size); }
    /// A fixed-width name, without its NUL and the junk that may follow.
    std::string_view name(std::size_t width) {
        const std::string_view field = take(width);
        return field.substr(0, field.find('\0'));
    }
    /// A reader of the same bytes, at an offset from their start.
    ByteReader at(std::uint64_t offset) const {
        ByteReader other(fileName_, bytes_);
        other.skip(offset);
        return other;
    }

    std::size_t position() const { return at_; }
    std::size_t remaining() const { return bytes_.size() - at_; }
    std::string_view fileName() const { return fileName_; }

private:
    [[noreturn]] void failCutShort() const;

    std::string_view fileName_;
    std::string_view bytes_;
    std::size_t at_ = 0;
};

} // namespace squall::bsp
