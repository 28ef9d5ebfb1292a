find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
life_add_tests(cli life_app GIF::GIF PNG::PNG)
