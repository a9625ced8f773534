find_package(pugixml REQUIRED)

gradspec_library(reports . LINKS results pugixml::pugixml)

gradspec_data(page page)
