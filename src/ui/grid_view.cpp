#include "ui/grid_view.h"

#include "base/unicode.h"
#include "ui/metrics.h"

namespace hanoi {
namespace {

constexpr Size smallest_screen{20, 6};
constexpr int least_legible_font = 9;

// A row's height, in sizes of the font.
constexpr double tightest_row = 1.2;
constexpr double loosest_row = 1.5;

int font_for(Size pixels, Size cells) {
    const int cell_width = pixels.width / cells.width;
    const int row_height = pixels.height / cells.height;
    return std::min((cell_width * 5 + 2) / 3, rounded_down(row_height / tightest_row));
}

int legible_font(Size screen) {
    const int wanted = std::max(least_legible_font, std::min(screen.width, screen.height) / 100);
    return std::max(smallest_font,
                    std::min(wanted, font_for(Metrics{screen}.area.size(), smallest_screen)));
}

bool is_block(char32_t letter) {
    return letter >= U'▀' && letter <= U'█';
}

/// Block characters are drawn as rectangles, since a font's own leave gaps between rows.
Rect block_in(Rect box, char32_t letter) {
    const int height = box.height;
    if (letter == U'▀') return box.take_top(height - height / 2);
    return box.take_bottom(std::max(1, height * static_cast<int>(letter - U'▀') / 8));
}

/// Whether it takes one cell of the font, with nothing added.
bool is_simple(std::span<const Cell> rest) {
    const Cell& cell = rest.front();
    return !is_block(cell.letters[0]) && cell.letters[1] == 0 &&
           (rest.size() == 1 || !rest[1].is_right_half());
}

/// How many of these cells can be drawn as one thing: like blocks, or words in one ink.
std::size_t run_length(std::span<const Cell> rest) {
    const Cell& first = rest.front();
    std::size_t length = 1;
    if (!is_simple(rest)) {
        while (length < rest.size() && (rest[length].is_right_half() ||
                                        (is_block(first.letters[0]) && rest[length] == first)))
            ++length;
        return length;
    }
    for (std::size_t next = 1; next < rest.size() && next <= length + 1; ++next) {
        if (rest[next].is_blank()) continue;
        if (rest[next].ink != first.ink || !is_simple(rest.subspan(next))) break;
        length = next + 1;
    }
    return length;
}

}  // namespace

GridView::GridView(const UiContext& ui, const Rect& area, const GridNeed& need, int least_font)
    : ui_(ui) {
    const int largest = font_for(area.size(), need.size);
    const int ample =
        font_for(area.size(), {std::max(need.size.width, need.ample_columns), need.size.height});
    font_.size = std::max(least_font, 4 * ample >= 3 * largest ? ample : largest);
    cell_ = {grid_cell_width(font_.size),
             std::clamp(area.height / need.size.height, rounded_up(font_.size * tightest_row),
                        rounded_up(font_.size * loosest_row))};
    size_ = {area.width / cell_.width, area.height / cell_.height};
    origin_ = {area.x + area.width % cell_.width / 2, area.y + area.height % cell_.height / 2};
}

GridView::GridView(const UiContext& ui, Size screen, const GridNeed& need)
    : GridView(ui, Metrics{screen}.area, need, legible_font(screen)) {}

Rect GridView::pixels_of(const Rect& cells) const {
    return {origin_.x + cells.x * cell_.width, origin_.y + cells.y * cell_.height,
            cells.width * cell_.width, cells.height * cell_.height};
}

void GridView::grow_upwards(int rows) {
    size_.height += rows;
    origin_.y -= rows * cell_.height;
}

void GridView::add_grounds(Layer& layer, const Grid& grid, int y) const {
    const auto row = grid.row(y);
    for (auto first = row.begin(); first != row.end();) {
        const Colour ground = first->ground;
        const auto last =
            std::find_if(first, row.end(), [&](const Cell& cell) { return cell.ground != ground; });
        if (ground != grid.background())
            layer.fill(pixels_of({static_cast<int>(first - row.begin()), y,
                                  static_cast<int>(last - first), 1}),
                       ground);
        first = last;
    }
}

void GridView::add_words(Layer& layer, std::span<const Cell> cells, const Rect& box) const {
    std::u32string letters;
    for (const Cell& cell : cells)
        letters.append(cell.letters.begin(), std::ranges::find(cell.letters, 0));
    const Colour ink = cells.front().ink;
    if (is_simple(cells)) {
        layer.add(Text{encode_utf8(letters), font_, ink, box.width},
                  pixel(box.x, box.y + (box.height + cap_height(font_.size)) / 2));
    } else {
        ui_.write(layer, encode_utf8(letters), Pen{{Face::mono, font_.size}, ink}.silent(), box);
    }
}

void GridView::add_letters(Layer& layer, const Grid& grid, int y) const {
    // A tall tower of tiny letters is too faint, even where each can be read.
    const bool is_smudged = font_.size < (size_.height > 40 ? least_legible_font : smallest_font);
    const auto row = grid.row(y);
    for (std::size_t x = 0; x < row.size();) {
        const Cell& first = row[x];
        const std::size_t length = first.is_blank() ? 1 : run_length(row.subspan(x));
        const Rect box = pixels_of({static_cast<int>(x), y, static_cast<int>(length), 1});
        if (is_block(first.letters[0])) {
            layer.fill(block_in(box, first.letters[0]), first.ink);
        } else if (!first.is_blank() && is_smudged) {
            layer.fill({box.x, box.y, box.width, std::max(1, box.height - 1)}, first.ink);
        } else if (!first.is_blank()) {
            add_words(layer, row.subspan(x, length), box);
        }
        x += length;
    }
}

void GridView::draw(Frame& frame, const Grid& grid) {
    rows_.resize(static_cast<std::size_t>(grid.size().height));
    int y = 0;
    for (auto& row : rows_) {
        row.draw(frame, {{grid.row(y).begin(), grid.row(y).end()}, grid.background()},
                 [&](Layer& layer) {
                     add_grounds(layer, grid, y);
                     add_letters(layer, grid, y);
                 });
        ++y;
    }
}

}  // namespace hanoi
