#include "sources/map_splitter.hpp"

namespace wrn {

void MapSplitter::add(std::string_view block) {
    while (!block.empty()) {
        const size_t end = block.find('\n');
        addToLine(block.substr(0, end));
        if (end == std::string_view::npos) return;
        ++line_.bytes;
        endLine();
        block.remove_prefix(end + 1);
    }
}

void MapSplitter::addToLine(std::string_view part) {
    const bool startsFile = offset_ + line_.bytes == 0;
    line_.bytes += std::ssize(part);
    if (startsFile) part = withoutByteOrderMark(part);
    while (part.ends_with('\r')) part.remove_suffix(1);
    if (line_.width == 0 && !part.empty()) line_.first = part[0];
    line_.width += std::ssize(part);
    // A spreadsheet saves a blank row with its separators, and DOS ends a file with Ctrl-Z.
    const size_t mark = part.find_last_not_of(format_ == MapFormat::Table ? " \t\r\x1A,;\"" : " \t\r\x1A");
    if (mark == std::string_view::npos) return;
    line_.lastMark = part[mark];
    if (format_ != MapFormat::Table || hasEmptyCells_) return;
    for (const char* gap : {",,", ";;", "\t\t"}) hasEmptyCells_ = hasEmptyCells_ || part.find(gap) < mark;
}

/// Where spaces are rock, a row may have nothing else. Stray spaces are few.
bool MapSplitter::isRowOfSpaces() const {
    constexpr long long kWidthOfSureRow = 16;
    return format_ == MapFormat::Text && line_.first == ' ' &&
           (line_.width >= kWidthOfSureRow || (open_ && line_.width == previous_.width));
}

/// In a map that is drawn in a spreadsheet, an empty cell is a value.
bool MapSplitter::isRowOfEmptyCells() const {
    return hasEmptyCells_ && open_ && std::string_view(",;\t").find(line_.first) != std::string_view::npos;
}

void MapSplitter::endLine() {
    const bool blank = line_.lastMark == 0 && !isRowOfSpaces() && !isRowOfEmptyCells();
    const bool leftOpen = std::string_view(",:[{").find(previous_.lastMark) != std::string_view::npos;
    const bool endsMap = format_ == MapFormat::JsonText
                             ? (line_.first == '{' || line_.first == '[') && !leftOpen && openHasMarks_
                             : blank;
    if (open_ && endsMap) {
        if (openHasMarks_) maps_.push_back(*open_);
        open_.reset();
        openHasMarks_ = false;
    }
    if (!blank) {
        if (!open_) open_ = {offset_, 0, number_};
        open_->bytes = offset_ + line_.bytes - open_->offset;
        openHasMarks_ =
            openHasMarks_ || (line_.lastMark != 0 && (format_ != MapFormat::JsonText || line_.first != '/'));
        previous_ = line_;
    }
    offset_ += line_.bytes;
    ++number_;
    line_ = {};
}

std::vector<MapExtent> MapSplitter::finish() && {
    endLine();
    if (open_ && openHasMarks_) maps_.push_back(*open_);
    return std::move(maps_);
}

}  // namespace wrn
