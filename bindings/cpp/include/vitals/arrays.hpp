// Views of the caller's arrays. Like std::span, they own nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

namespace vitals {

namespace detail {

template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

template <class T, std::size_t N>
constexpr std::array<T, N> filled(T value) noexcept {
    std::array<T, N> values{};
    for (T& element : values) element = value;
    return values;
}

}  // namespace detail

/// Any contiguous array of `T`: a vector, an array, a std::span, `{pointer, count}`, or a braced list as an argument.
template <class T>
class Span {
  public:
    constexpr Span() noexcept = default;
    constexpr Span(T* first, std::size_t count) noexcept : data_(first), size_(count) {}

    template <class Container,
              class = std::enable_if_t<std::is_convertible_v<detail::ElementOf<Container> (*)[], T (*)[]>>>
    constexpr Span(Container&& items) noexcept : Span(std::data(items), std::size(items)) {}

    template <class U = T, class = std::enable_if_t<std::is_const_v<U>>>
    constexpr Span(const std::initializer_list<std::remove_const_t<T>>& items) noexcept
        : Span(items.begin(), items.size()) {}

    constexpr T* data() const noexcept { return data_; }
    constexpr std::size_t size() const noexcept { return size_; }
    constexpr bool empty() const noexcept { return size_ == 0; }
    constexpr T* begin() const noexcept { return data_; }
    constexpr T* end() const noexcept { return data_ + size_; }
    constexpr T& operator[](std::size_t position) const noexcept { return data_[position]; }

  private:
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

/// The bytes of a save, in any contiguous container of bytes or chars, or as `{pointer, count}`.
class Bytes : public Span<const std::uint8_t> {
  public:
    Bytes(const void* first, std::size_t count) noexcept : Span(static_cast<const std::uint8_t*>(first), count) {}

    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>>
    Bytes(const Container& bytes) noexcept : Bytes(std::data(bytes), std::size(bytes)) {}
};

}  // namespace vitals
