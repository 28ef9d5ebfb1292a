#include "classroom/transcript.hpp"

#include <algorithm>
#include <iterator>

namespace life::classroom {

std::size_t Transcript::agreement_with(Course& course) const {
  std::size_t agreeing = 0;
  for (const PrintedGrid& grid : framing->grids) {
    if (!std::ranges::equal(grid.rows, course.at(generation_of(agreeing)))) break;
    ++agreeing;
  }
  return agreeing;
}

Transcripts::Transcripts(const Screen& screen, Size size) : listings_(best_listings(screen, size)) {
  for (const Listing& listing : listings_)
    std::ranges::move(framings_of(listing, size), std::back_inserter(framings_));
  if (framings_.empty()) framings_.emplace_back();
}

std::vector<Transcript> Transcripts::consecutive() const {
  std::vector<Transcript> transcripts;
  for (const Framing& framing : framings_)
    transcripts.insert(transcripts.end(), {{&framing, 0}, {&framing, 1}});
  return transcripts;
}

std::vector<Transcript> Transcripts::skipping_to(std::size_t last) const {
  std::vector<Transcript> transcripts;
  for (const Framing& framing : framings_) {
    if (framing.grids.size() == 1) transcripts.push_back({&framing, last});
    if (framing.grids.size() == 2) transcripts.push_back({&framing, 0, last});
  }
  return transcripts;
}

}  // namespace life::classroom
