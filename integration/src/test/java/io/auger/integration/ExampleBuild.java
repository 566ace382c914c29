package io.auger.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Deploys the SDKs to a temporary repository and builds the examples against it. It works on copies of the sources. */
final class ExampleBuild {
    private static final Path MAVEN = Path.of(System.getProperty("maven.home"), "bin", "mvn");
    private static final Path LOCAL_REPOSITORY = Path.of(System.getProperty("maven.repository"));

    private final Path work = Files.createTempDirectory(Product.SANDBOX.directory(), "examples");
    final Path repository = work.resolve("repository");

    ExampleBuild() throws IOException, InterruptedException {
        copySources(Path.of(""));
        maven(
                "pom.xml",
                LOCAL_REPOSITORY,
                "-Ppublish",
                "-pl=udf-sdk",
                "-am",
                "-Dmaven.install.skip",
                "-DaltDeploymentRepository=temporary::" + repository.toUri(),
                "deploy");
        // Maven's plugins need not be fetched again, and no installed copy of an SDK can stand in for the deployed one.
        linkAllBut("io", LOCAL_REPOSITORY, repository);
        linkAllBut("auger", LOCAL_REPOSITORY.resolve("io"), repository.resolve("io"));
        maven("examples/pom.xml", repository, "package");
    }

    Path jar(String example) {
        return work.resolve("examples/%1$s/target/%1$s-1.0.jar".formatted(example));
    }

    /** Maven reads every module's pom, even to build two of them. */
    private void copySources(Path path) throws IOException {
        Path source = Product.ROOT.resolve(path);
        if (Files.isDirectory(source) && !path.endsWith("target") && !path.endsWith(".git")) {
            for (String name : source.toFile().list()) {
                copySources(path.resolve(name));
            }
        } else if (path.toString().matches("(.*/)?pom.xml|(examples/.*|.*-sdk)/src/main/.*|.mvn/.*")) {
            Files.createDirectories(work.resolve(path).getParent());
            Files.copy(source, work.resolve(path));
        }
    }

    private static void linkAllBut(String exception, Path from, Path to) throws IOException {
        for (String name : from.toFile().list()) {
            if (!name.equals(exception)) {
                Files.createSymbolicLink(to.resolve(name), from.resolve(name));
            }
        }
    }

    private void maven(String pom, Path localRepository, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                MAVEN.toString(), "-B", "-f", work.resolve(pom).toString(), "-Dmaven.repo.local=" + localRepository));
        command.addAll(List.of(arguments));
        Product.run(new ProcessBuilder(command), "mvn").output();
    }
}
