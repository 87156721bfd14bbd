#pragma once

#include "pictures/backend.hpp"
#include "pictures/export_job.hpp"

/// A floor as printed pages. The first has its title, its map and, if that leaves the map readable, its key.
/// A map too large to read there follows on sheets, as in an atlas, and a key that did not fit comes last.
namespace wrn {

/// Even this many tiles take some 170 sheets.
inline constexpr int kMaxPrintedSide = 1024;

/// Throws Cancelled.
void printFloor(const Export& job, PdfWriter& pdf);

/// The first page, scaled to fit into `most` pixels. Throws Cancelled, and BadInput without Cairo.
Image firstPagePreview(const Export& job, Point most);

}  // namespace wrn
