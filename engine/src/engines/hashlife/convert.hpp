#pragma once

#include <optional>
#include <vector>

#include "engines/hashlife/store.hpp"
#include "life/cells.hpp"

namespace life::hashlife {

// A node centred on the origin.
struct Root {
  Id id = 0;
  int level = block_level + 1;
};

std::optional<Root> store_cells(Store& store, const Cells& cells);  // none if they do not fit
Cells fetch_cells(const Store& store, Root root);

// Unlike a CellsBuilder, this keeps equal squares once, which makes scattered cells far cheaper.
Cells shared_cells_at(std::vector<Site> sites);

}  // namespace life::hashlife
