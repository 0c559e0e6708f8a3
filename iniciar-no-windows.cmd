@echo off
rem Installs Palpite beside this file the first time, then starts it. See docs/guia-do-professor.md.
cd /d "%~dp0"
if not exist pyproject.toml goto still_zipped
if exist .venv\installed-on-windows goto start

set PYTHON=py -3
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && goto install
set PYTHON=python
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && goto install
echo Falta o Python. Instale o "Python 3.13" pela Microsoft Store e abra este arquivo de novo.
goto end

:install
echo Preparando o Palpite. Isto leva alguns minutos e precisa de internet, apenas desta vez.
%PYTHON% -m venv .venv || goto failed
.venv\Scripts\python -m pip install --quiet --constraint constraints.txt . || goto failed
echo.> .venv\installed-on-windows

:start
.venv\Scripts\palpite %*
goto end

:still_zipped
echo Primeiro extraia a pasta: clique com o botao direito no arquivo ZIP e escolha "Extrair Tudo".
goto end

:failed
echo A instalacao falhou. Confira a internet e abra este arquivo de novo.

:end
pause
