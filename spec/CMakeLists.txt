gradspec_library(input input LINKS yaml-cpp)
gradspec_library(language language LINKS input)
gradspec_library(engine engine LINKS language Boost::context)

gradspec_data(clauses clauses)
